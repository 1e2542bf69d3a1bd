//! The way back to a seat, on storage in memory.

use duelz_client::error::ClientError;
use duelz_client::race::Race;
use duelz_client::room::Seat;
use duelz_client::seats::tabs::{Claim, PageState};
use duelz_client::seats::way_back::{Reason, WayBack};
use duelz_client::seats::{Seats, Storage};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

const CODE: &str = "KXRTBC";
const MINUTE: u32 = 30_000_000;

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }
    fn set(&self, key: &str, value: &str) {
        self.0.borrow_mut().insert(key.into(), value.into());
    }
    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fn new_tab(browser: &Memory) -> Seats<Memory> {
    Seats { browser: browser.clone(), tab: Memory::default(), minute: MINUTE }
}

/// Its token is its name.
fn seat(name: &str) -> Seat {
    Seat { room: "room".into(), token: name.into(), code: Some(CODE.into()), name: name.into() }
}

/// A browser whose tabs have sat in a race as these people.
fn browser_with(names: &[&str]) -> Memory {
    let browser = Memory::default();
    names.iter().for_each(|name| new_tab(&browser).save("race", &seat(name)));
    browser
}

/// Follows the link while the referee has seats in `game` for `names`, and `running` tabs answer.
fn follow(
    tab: &Seats<Memory>,
    game: &str,
    names: &[&str],
    is_code_reused: bool,
    running: &[&Claim<Memory>],
) -> WayBack {
    let search = tab.search(CODE);
    let outcome = search.call().map(|call| {
        let tokens = call.argument("tokens").unwrap().as_str().unwrap().split(',').enumerate();
        let found = |(token, name)| json!({ "token": token, "game": game, "room": "found", "name": name });
        let seats: Vec<Value> = tokens.filter(|(_, token)| names.contains(token)).map(found).collect();
        Ok(json!({ "now": 0, "seats": seats, "is_code_reused": is_code_reused }).to_string())
    });
    let candidates = tab.candidates(search, outcome).unwrap();
    tab.ask_tabs(&candidates);
    running.iter().for_each(|claim| claim.answer_if_asked());
    tab.choose(&candidates, "race", true).unwrap()
}

/// The names offered, with the reason if the player has to choose.
fn offer(way_back: WayBack) -> (Vec<String>, Option<Reason>) {
    match way_back {
        WayBack::None => (Vec::new(), None),
        WayBack::Seat(stored) => (vec![stored.seat.name], None),
        WayBack::Choose(choice) => {
            (choice.seats.into_iter().map(|stored| stored.seat.name).collect(), Some(choice.reason))
        }
    }
}

#[test]
fn a_new_browser_asks_nothing_and_gets_the_form() {
    let tab = new_tab(&Memory::default());
    assert!(tab.search(CODE).call().is_none() && !tab.knows_code(CODE));
    assert_eq!(follow(&tab, "race", &[], false, &[]), WayBack::None);
}

#[test]
fn the_link_leads_to_the_only_seat_and_offers_several() {
    let tab = new_tab(&browser_with(&["Ann", "Bob"]));
    assert_eq!(offer(follow(&tab, "race", &["Ann"], false, &[])), (vec!["Ann".into()], None));
    let both = follow(&tab, "race", &["Ann", "Bob"], false, &[]);
    assert_eq!(offer(both), (vec!["Bob".into(), "Ann".into()], Some(Reason::SeveralSeats)));
    assert_eq!(offer(follow(&tab, "race", &["Ann"], true, &[])).1, Some(Reason::CodeReused));

    tab.set_tab_seat("race", &seat("Ann"));
    assert_eq!(offer(follow(&tab, "race", &["Ann", "Bob"], false, &[])), (vec!["Ann".into()], None));
}

#[test]
fn a_seat_in_a_running_tab_is_not_taken_unasked_but_one_in_a_closed_or_frozen_tab_is() {
    let browser = browser_with(&["Ann"]);
    let (tab, claim) = (new_tab(&browser), Claim::make(browser.clone(), "Ann", "first page".into()));
    assert_eq!(offer(follow(&tab, "race", &["Ann"], false, &[&claim])).1, Some(Reason::InAnotherTab));
    assert_eq!(offer(follow(&tab, "race", &["Ann"], false, &[])), (vec!["Ann".into()], None));

    tab.set_tab_seat("race", &seat("Ann"));
    let candidates = tab.own_candidate("race", CODE).unwrap();
    tab.ask_tabs(&candidates);
    assert_eq!(tab.choose(&candidates, "race", false), None, "the other tab has yet to answer");
    claim.set_state(PageState::Closed);
    assert!(matches!(tab.choose(&candidates, "race", false), Some(WayBack::Seat(_))));
}

#[test]
fn a_tab_that_lost_its_seat_knows_it_and_cannot_close_the_new_claim() {
    let browser = browser_with(&["Ann"]);
    let [first, second] = ["first", "second"].map(|page| Claim::make(browser.clone(), "Ann", page.into()));
    assert_eq!([first.is_taken(), second.is_taken()], [true, false]);
    first.set_state(PageState::Closed);
    assert_eq!(browser.get("duelz.tab.Ann").unwrap(), r#"["second","open"]"#);
}

#[test]
fn a_join_whose_reply_was_lost_is_found_and_its_retry_has_the_same_token() {
    let browser = Memory::default();
    let tab = new_tab(&browser);
    let token = tab.token_for("race", CODE, [1; 16]);
    assert_eq!(tab.token_for("race", CODE, [2; 16]), token);
    assert_ne!(tab.token_for("race", "", [3; 16]), token);
    let WayBack::Seat(found) = follow(&new_tab(&browser), "race", &[&token], false, &[]) else { panic!("no seat") };
    assert_eq!((found.seat.token, found.seat.room.as_str()), (token, "found"));
}

#[test]
fn a_seat_that_the_referee_lacks_is_tried_unless_the_player_left_it() {
    let tab = new_tab(&browser_with(&["Ann"]));
    assert_eq!(offer(follow(&tab, "race", &[], false, &[])).0, ["Ann"]);
    tab.mark_left("race", &seat("Ann"));
    assert_eq!((follow(&tab, "race", &[], false, &[]), tab.most_recent()), (WayBack::None, None));
    assert_eq!(offer(follow(&tab, "race", &["Ann"], false, &[])).0, ["Ann"], "the leave was lost");
}

#[test]
fn a_search_that_fails_says_so_unless_the_database_has_no_search() {
    let tab = new_tab(&browser_with(&["Ann"]));
    let fails = |error| tab.candidates(tab.search(CODE), Some(Err(error))).is_err();
    assert_eq!([fails(ClientError::Unreachable), fails(ClientError::NotMigrated)], [true, false]);
}

#[test]
fn a_seat_follows_its_room_to_another_game_without_the_last_ones_actions() {
    let browser = browser_with(&["Ann"]);
    let tab = new_tab(&browser);
    browser.set("duelz.outbox.Ann", r#"[[1, {"Move": [1, 2, null]}]]"#);
    assert_eq!(tab.outbox::<Race>("Ann").len(), 1);
    let WayBack::Seat(found) = follow(&tab, "party", &["Ann"], false, &[]) else { panic!("no seat") };
    assert_eq!(found.game, "party");

    assert_eq!(tab.move_to_game("race", "party", "Ann", Some(Seat { code: None, ..seat("Ann") })).unwrap(), CODE);
    assert_eq!(tab.all().iter().map(|stored| stored.game.as_str()).collect::<Vec<_>>(), ["party"]);
    assert_eq!((tab.of_this_tab("party"), browser.get("duelz.outbox.Ann")), (Some(seat("Ann")), None));
    assert_eq!(tab.move_to_game("race", "party", "Nobody", None), None);
}

#[test]
fn home_offers_the_latest_seat_for_an_hour_and_old_seats_make_way() {
    let names: Vec<String> = (0..10).map(|number| format!("Player {number}")).collect();
    let tab = new_tab(&browser_with(&names.iter().map(String::as_str).collect::<Vec<_>>()));
    assert_eq!((tab.all().len(), tab.most_recent().unwrap().seat.name), (8, "Player 9".into()));
    assert_eq!(Seats { minute: MINUTE + 60, ..tab }.most_recent(), None);
}
