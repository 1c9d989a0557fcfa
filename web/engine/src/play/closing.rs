//! The scene after a master lock: the end of a chapter, or of the story.

use picklock::player::Player;
use picklock::progress::{Entry, Showing};
use picklock::support::Message;
use picklock::words::{duration, pack_phrase};

use crate::Text;
use crate::boundary::Answer;

crossing! { views:
    pub struct ClosingView {
        /// The chapter's number, from 1.
        number: usize,
        name: Text,
        look: Option<String>,
        is_finale: bool,
        /// The scene looks back on the chapter's locks, or on all at the finale. This is the first
        /// one's place in the campaign.
        first: usize,
        /// Whether each of those locks is finished, and so shows what lay behind it.
        found: Vec<bool>,
        record: RecordView,
        /// The chapter or the pack of the lock that comes next, unless that is an endless one.
        next: Option<Text>,
    }

    pub struct RecordView {
        opened: u32,
        stars: u32,
        points: u32,
        flawless: u32,
        time: String,
        /// The time and the name of the lock that took longest.
        longest: Option<[Text; 2]>,
    }
}

/// `None` unless a master lock is on show.
pub fn view(player: &mut Player, (): ()) -> Answer<Option<ClosingView>> {
    player.refresh();
    let (campaign, progress) = (player.campaign(), player.progress());
    let id = player.lock().map_or("", |game| game.id());
    let Some(in_pack) = campaign.find(id).filter(|it| it.is_master()) else { return Ok(None) };
    let (pack, chapter, is_finale) = (in_pack.pack, in_pack.chapter, in_pack.is_finale());
    let before = pack.chapters.iter().take_while(|it| !std::ptr::eq(*it, chapter));
    let (first, locks): (usize, Vec<&Entry>) = match is_finale {
        true => (0, pack.entries().collect()),
        false => (before.clone().map(|it| it.locks.len()).sum(), chapter.locks.iter().collect()),
    };
    let Showing { opened, stars, points, flawless, seconds, longest } =
        progress.showing(locks.iter().copied());
    let longest = longest.map(|(seconds, name)| {
        [Message::verbatim(duration(seconds)), pack_phrase(name)].map(Text::from)
    });
    Ok(Some(ClosingView {
        number: before.count() + 1,
        name: pack_phrase(&chapter.name).into(),
        look: chapter.look.clone(),
        is_finale,
        first,
        found: locks.iter().map(|it| progress.lock_result(&it.id).is_some()).collect(),
        record: RecordView { opened, stars, points, flawless, time: duration(seconds), longest },
        next: campaign.next_after(id, progress).map(|next| match std::ptr::eq(next.pack, pack) {
            true => pack_phrase(&next.chapter.name).into(),
            false => pack_phrase(&next.pack.name).into(),
        }),
    }))
}
