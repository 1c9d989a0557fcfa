### The campaign’s story: what lies behind each lock, and the note that Gran left with it. She is a
### retired lockpicker, dry and fond, who leads a grandchild through her life. Keep the jokes, not the words.

find-envelope = An envelope
find-envelope-note = Gone out. Tea is at four. Follow the locks and you will find me. Love, Gran.

find-pencil = A pencil
find-pencil-note = You will want this. Nobody ever picked a lock without crossing something out.

find-biscuit = The last biscuit
find-biscuit-note = I left you one. Well, most of one.

find-padlock = Gran’s first padlock
find-padlock-note = I opened this when I was six. It was not mine. That is how it all began.

find-flowerpot = A flowerpot
find-flowerpot-note = Everyone hides a key under one of these. I keep mine under the next.

find-strawberry = A strawberry
find-strawberry-note = My mother locked the greenhouse every June. She never did find the leak.

find-honey = A jar of honey
find-honey-note = Bees are the best security I know. I only tried it the once.

find-bell = A bicycle bell
find-bell-note = Beyond the garden wall was the whole world, and somebody had chained it up.

find-plaster = A sticking plaster
find-plaster-note = Getting the chain off took a minute. Learning to stop took all summer.

find-newspaper = A newspaper
find-newspaper-note = Forty houses, forty gates, eleven dogs. I was never once late.

find-loaf = A loaf
find-loaf-note = The baker forgot his number every Monday. I was paid in crusts.

find-sock = An odd sock
find-sock-note = The twins used the same digit twice. Twins do.

find-trophy = A small cup
find-trophy-note = I won the village race. The others were still unlocking their bicycles.

find-spanner = A spanner
find-spanner-note = The vicar’s. I gave back the penny and he let me keep the farthing.

find-oilcan = An oil can
find-oilcan-note = Half of all stuck locks are only thirsty. So are half of all people.

find-tie = A school tie
find-tie-note = The Head caught me, timed me, and offered me a place at her school.

find-apple = An apple
find-apple-note = New girls got the bottom row. By Friday I could have had any row I liked.

find-whistle = A whistle
find-whistle-note = No whistle, no cross-country. I was very popular that winter.

find-mitten = A mitten
find-mitten-note = Suppose it is yours, I told them, and see if it fits. It works on locks too.

find-flask = A flask
find-flask-note = I supposed the green one would not explode. So that ruled that out.

find-eraser = A rubber
find-eraser-note = Be wrong in pencil, dear, as often as you can.

find-plane = A paper plane
find-plane-note = They locked me in for an hour. I was home in ten minutes.

find-report = A school report
find-report-note = “Gets into everything.” I have always taken it as praise.

find-ribbon = A rosette
find-ribbon-note = For letting the teachers out of the staff room. Nobody asked who shut them in.

find-pen = A fountain pen
find-pen-note = You are reading my diary. I would have been ashamed of you if you hadn’t.

find-valentine = A valentine
find-valentine-note = Unsigned. I compared it with the butcher’s bill and had him in a minute.

find-flower = A pressed flower
find-flower-note = It did not last. He kept his key on a string round his neck.

find-ink = A bottle of ink
find-ink-note = Resolved: to build a lock that nobody can open. Not even me.

find-lolly = An ice lolly
find-lolly-note = Built it. Opened it. Went to the seaside to sulk.

find-candle = A candle end
find-candle-note = Up all night with the sums. The next one needs two tons of steel.

find-piggy = A piggy bank
find-piggy-note = Counted my savings twice. Enough for four ounces.

find-apron = An apron
find-apron-note = Nothing else for it. I start at the corner shop on Monday.

find-coin = A penny
find-coin-note = My first wages. Only two tons to go.

find-toffee = A toffee
find-toffee-note = If the total is right and you know two of the sweets, you know the third.

find-cheese = A wedge of cheese
find-cheese-note = Every night the sum came out one ounce short.

find-mouse = A mouse
find-mouse-note = Found the ounce. I named him Audit.

find-weight = A brass weight
find-weight-note = A pound is a pound however you make it up. There are fewer ways than you think.

find-umbrella = An umbrella
find-umbrella-note = A man left this behind three Saturdays running. It had not rained since May.

find-hat = A grey hat
find-hat-note = He watched me open the jammed till, and bought nothing at all.

find-ticket = A train ticket
find-ticket-note = It was in his change. “Platform nine. Your country has lost its keys.”

find-sunglasses = Dark glasses
find-sunglasses-note = I am not allowed to tell you about this part. So here it is.

find-moustache = A false moustache
find-moustache-note = Standard issue. They had never hired a girl before.

find-camera = A tiny camera
find-camera-note = I took two hundred pictures of secret plans, and ninety of my thumb.

find-passport = A passport
find-passport-note = For three years I was a Belgian called Maurice.

find-magnifier = A magnifying glass
find-magnifier-note = One informer tells you little. Two who have never met tell you everything.

find-sandwich = A sandwich
find-sandwich-note = Nine hours on the ambassador’s safe, and this is what he kept in it.

find-medal = A medal
find-medal-note = They pinned it on, then took it back, as it was secret. I fetched it later.

find-balloon = A red balloon
find-balloon-note = My last contact was to carry one, at the fair. So did everybody else.

find-duck = A rubber duck
find-duck-note = I gave the password to the wrong man. He gave me a duck.

find-coconut = A coconut
find-coconut-note = He said every miss tells you where to throw next. I rather liked that.

find-candyfloss = Candyfloss
find-candyfloss-note = It took the moustache clean off. He said he preferred me without.

find-crystal = A crystal ball
find-crystal-note = She saw a tall stranger and a long voyage. He had paid her sixpence to.

find-teddy = A teddy bear
find-teddy-note = He ran into me eleven times. He called it courting.

find-goldfish = A goldfish
find-goldfish-note = We went round and round and got nowhere, and I did not mind a bit.

find-ghost = A ghost
find-ghost-note = He screamed, I mended the door. We each saw what we were getting.

find-ring = A ring
find-ring-note = He asked at the very top, in a box with no lock on. That was your Grandad.

find-compass = A compass
find-compass-note = For a honeymoon he had bought a boat. Most of a boat.

find-pineapple = A pineapple
find-pineapple-note = He locked up the stores to make them last. Bless him.

find-knot = A knot
find-knot-note = Only a lock made of string. He never forgave me for saying so.

find-map = A treasure map
find-map-note = It was behind the tide tables. Treasure buys steel, I said. Turn left.

find-bottle = A message in a bottle
find-bottle-note = “Help,” it said, in Grandad’s writing. We had been going in circles.

find-shell = A shell
find-shell-note = Hold it to your ear. That is the sound of us running aground.

find-ruby = A ruby
find-ruby-note = Ten paces north, and there it was. Worth a ton of steel exactly.

find-lifebuoy = A lifebuoy
find-lifebuoy-note = The boat sank in sight of home. We swam for the nearest light.

find-boot = A wet boot
find-boot-note = The keeper took one look at us, handed over the job, and rowed away.

find-lantern = A lantern
find-lantern-note = Two hundred steps, and whatever you wanted was at the other end.

find-teapot = A teapot
find-teapot-note = Tea at four, whatever the weather. That is when the rule was made.

find-rattle = A rattle
find-rattle-note = Then there were three of us. She was out of her cot by Tuesday. I was so proud.

find-puffin = A puffin
find-puffin-note = He came for one sardine and stayed nine years.

find-foghorn = A foghorn
find-foghorn-note = One blast for fog, two for dinner. It confused the shipping.

find-telescope = A telescope
find-telescope-note = One night I saw a little boat, and a professor bailing with his hat.

find-scarab = A scarab
find-scarab-note = He paid for his rescue with this. There was a door, he said, that nobody could open.

find-trowel = A trowel
find-trowel-note = Shut for four thousand years. I said I would need the afternoon.

find-torch = A torch
find-torch-note = No scratches, no old guesses. Nobody had ever tried. Only facts, cut in stone.

find-jar = A jar
find-jar-note = I asked what was in it. Do not ask what is in it.

find-cat = A stone cat
find-cat-note = The door was painted on. The cat looked as if it had known all along.

find-snake = A snake
find-snake-note = Grandad held the ladder. From the hotel.

find-scroll = A scroll
find-scroll-note = The locksmith’s own notes. She had crossed things out, just as you do.

find-hourglass = An hourglass
find-hourglass-note = When the sand is up to your knees, start with the clue that leaves least room.

find-cog = A golden cog
find-cog-note = No king, only this: the very piece my lock was missing. I needed a clockmaker.

find-watch = A pocket watch
find-watch-note = The best in the country. He said he had no time for me, in a shop full of it.

find-broom = A broom
find-broom-note = So I swept his floor for a year, and read his sums upside down.

find-spring = A spring
find-spring-note = I touched one thing. We were still finding bits at Easter.

find-abacus = An abacus
find-abacus-note = Few pairs of digits make twelve, he said. Write them down and stop sighing.

find-alarm = An alarm clock
find-alarm-note = It came to me at three in the morning. I woke the whole street to say so.

find-cuckoo = A cuckoo
find-cuckoo-note = He checked my figures twelve times. Then he asked if he might sweep for me.

find-blueprint = A blueprint
find-blueprint-note = Forty years of work, on one sheet. And the bank had a ton of steel to spare.

find-helmet = A constable’s helmet
find-helmet-note = I called to measure up. In hindsight I should have waited until they opened.

find-ingot = A gold bar
find-ingot-note = The bank dropped the charges and ordered a vault. This was the doorstop.

find-stethoscope = A stethoscope
find-stethoscope-note = The best thieves in the world came to listen to it. They send cards at Christmas.

find-photograph = A photograph
find-photograph-note = Box 682. Grandad and me at the fair. It is the only valuable thing in here.

find-teacup = A teacup
find-teacup-note = Still warm. You are very close now, and it is five to four.

find-partyhat = A party hat
find-partyhat-note = Put it on. Never mind why.

find-slippers = Gran’s slippers
find-slippers-note = I always said nobody would open my last lock. Lately I have hoped I was wrong.

find-cake = A cake
find-cake-note = Bring it through with you. One more door, dear. Take your time.

find-key = The workshop key
find-key-note = There you are, and just on four. The workshop is yours now. Shall I pour?
