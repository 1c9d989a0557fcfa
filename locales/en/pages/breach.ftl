### The Breach page.

## The picture beside a board: a target, with a defence for each daemon.

board-target =
    { $target ->
        [vending] Vending machine
        [cash] Cash machine
        [car] Flying car
        [servers] Server hall
        [tower] Head office
       *[rocket] Launch pad
    }
board-guard =
    { $guard ->
        [camera] Camera
        [lasers] Lasers
        [drone] Drone
        [dog] Watchdog
        [turret] Turret
       *[shield] Shield
    }
# $name is a target or a room.
board-scene = { $name }: { $down } of { $all } defences down.

## Flashed over the grid.

# One pick has served $count daemons.
board-overlap = Overlap ×{ $count }
board-stamp =
    { $how ->
        [won] Access granted
        [lastSlot] Last slot!
        [traced] Traced
       *[lost] Locked out
    }
board-last-slot = Won on the very last slot.

## The Heist.

heist-premise = Steal the vault’s clues on the way down. You cannot take every prize, and some need a tool.
heist-vault = The vault
heist-needs-tool = Needs a tool
heist-needs-slot-or-wildcard = Needs a slot or a wildcard
# $prize is a label, such as "+1 slot".
heist-prize =
    { $fate ->
        [won] { $prize }: taken
        [missed] { $prize }: left behind
        [guarded] { $prize }: needs a tool
       *[open] { $prize }
    }
heist-use-wildcard = Wildcard
heist-use-retry = Use a retry
heist-retry-costs = A retry gives this up for a second go.
