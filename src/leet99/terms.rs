//! Leet 99's values as players read them.

use duelz_rules::leet99::Difficulty;
use duelz_rules::leet99::attacks_and_items::{Attack, Item, Targeting};
use duelz_rules::leet99::setup::{BotLevel, Mix, Pace};

pub struct Label {
    pub name: &'static str,
    pub effect: &'static str,
}

pub fn attack(attack: Attack) -> Label {
    let (name, effect) = match attack {
        Attack::GarbageDrop => (t!(attacks.garbage_drop), t!(attacks.garbage_drop_effect)),
        Attack::Flashbang => (t!(attacks.flashbang), t!(attacks.flashbang_effect)),
        Attack::VimLock => (t!(attacks.vim_lock), t!(attacks.vim_lock_effect)),
        Attack::Ddos => (t!(attacks.ddos), t!(attacks.ddos_effect)),
        Attack::MemoryLeak => (t!(attacks.memory_leak), t!(attacks.memory_leak_effect)),
    };
    Label { name, effect }
}

pub fn item(item: Item) -> Label {
    let (name, effect) = match item {
        Item::ClearDebuff => (t!(shop.clear_debuff), t!(shop.clear_debuff_effect)),
        Item::MemoryDefrag => (t!(shop.memory_defrag), t!(shop.memory_defrag_effect)),
        Item::SkipProblem => (t!(shop.skip_problem), t!(shop.skip_problem_effect)),
        Item::RateLimiter => (t!(shop.rate_limiter), t!(shop.rate_limiter_effect)),
        Item::Hint => (t!(shop.hint), t!(shop.hint_effect)),
    };
    Label { name, effect }
}

pub fn targeting(mode: Targeting) -> Label {
    let (name, effect) = match mode {
        Targeting::Random => (t!(targeting.random), t!(targeting.random_effect)),
        Targeting::Attackers => (t!(targeting.attackers), t!(targeting.attackers_effect)),
        Targeting::TopScore => (t!(targeting.top_score), t!(targeting.top_score_effect)),
        Targeting::NearDeath => (t!(targeting.near_death), t!(targeting.near_death_effect)),
    };
    Label { name, effect }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    [t!(leet99.garbage), t!(leet99.easy), t!(leet99.medium), t!(leet99.hard)][difficulty as usize]
}

pub fn mix(mix: Mix) -> &'static str {
    [t!(leet99.moderate), t!(leet99.beginner), t!(leet99.competitive)][mix as usize]
}

pub fn pace(pace: Pace) -> &'static str {
    [t!(leet99.steady), t!(leet99.frantic)][pace as usize]
}

pub fn bot_level(level: BotLevel) -> &'static str {
    [t!(leet99.standard), t!(leet99.mixed), t!(leet99.rookie)][level as usize]
}

pub fn points(points: u32) -> String {
    t!(leet99.points, points)
}
