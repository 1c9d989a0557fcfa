//! The guide to the techniques. Its words are in `guide.ftl`.

use crate::common::message::Message;
use crate::lock::Technique;

/// A technique, as it is taught.
pub struct Lesson {
    pub technique: Technique,
    /// The id of a tiny lock whose explanation uses it.
    pub lock: &'static str,
}

/// From the plainest. A search is no technique, so it has no lesson.
#[rustfmt::skip]
pub const GUIDE: &[Lesson] = &[
    Lesson { technique: Technique::CrossOff, lock: "LAQMHMTIzNDU2NwMAoAIAAFgQALsCEZId" },
    Lesson { technique: Technique::ReadClue, lock: "LAQMHMTIzNDU2NwQAfxAAJhEAfRAAkAEAVyQ" },
    Lesson { technique: Technique::OnlyPlace, lock: "LAQMGMTIzNDU2AwDGAQIACwEAkwECcuw" },
    Lesson { technique: Technique::TornSymbol, lock: "LAQMGMTIzNDU2AwA_EABpEAAdAi67" },
    Lesson { technique: Technique::CompareCounts, lock: "LAQMHMTIzNDU2NwMAaAIASxAAqwIQ5mY" },
    Lesson { technique: Technique::AddCounts, lock: "LAQMGMTIzNDU2AwBaAgBEEQAoAni1" },
    Lesson { technique: Technique::CountPlaces, lock: "LAQMHMTIzNDU2NwQArwIQAKACEACeARAAVxALGw" },
    Lesson { technique: Technique::OddAndEven, lock: "LAQMGMTIzNDU2AwC8AREAzgEBBACkjg" },
    Lesson { technique: Technique::CountRepeats, lock: "LAQMHMTIzNDU2NwQAoQIAAEIRAMoCAQIC4nI" },
    Lesson { technique: Technique::KeepOrder, lock: "LAQMHMTIzNDU2NwQAdwAAQxEAtgEBAwABGds" },
    Lesson { technique: Technique::Neighbours, lock: "LAQMHMTIzNDU2NwQALhEAkAEBAM4BAAcCspY" },
    Lesson { technique: Technique::Bounds, lock: "LAQMGMTIzNDU2AwBNAQC-AQIFD9k3" },
    Lesson { technique: Technique::MakeUpTheSum, lock: "LAQMHMTIzNDU2NwQASxAAkAECAJkBAAUO3Cs" },
    Lesson { technique: Technique::ListWays, lock: "LAQMHMTIzNDU2NwMAgwEQAJwBEQgDAgADAABm_Q" },
    Lesson { technique: Technique::Shortlist, lock: "LAQMGMTIzNDU2AwCJAQIAPgAAGxEmJw" },
    Lesson { technique: Technique::Suppose, lock: "LAQMGMTIzNDU2AwCJARAADwIAEAIFhQ" },
    Lesson { technique: Technique::Split, lock: "LAQMGMTIzNDU2AwBGEACdARAAzAEQpIY" },
];

impl Lesson {
    /// How to use it, in a few sentences.
    pub fn about(&self) -> Message {
        message!("guide-about", technique = self.technique.to_string())
    }
}

/// What a player calls a technique.
pub fn title(technique: Technique) -> Message {
    message!("guide-title", technique = technique.to_string())
}

/// The three most advanced of an explanation's techniques, in the order of use.
pub fn ideas_among(techniques: impl IntoIterator<Item = Technique>) -> Vec<Technique> {
    const MOST: usize = 3;
    let rank = |technique| GUIDE.iter().position(|lesson| lesson.technique == technique);
    let mut ideas = Vec::new();
    for technique in techniques {
        ideas.extend(
            (rank(technique).is_some() && !ideas.contains(&technique)).then_some(technique),
        );
    }
    let all = ideas.clone();
    ideas.retain(|&idea| all.iter().filter(|&&other| rank(other) > rank(idea)).count() < MOST);
    ideas
}
