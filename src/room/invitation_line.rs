//! The line on an invitation's form that says whose room it is.

use super::entry::keep_typed_name;
use super::invite;
use crate::browser::address;
use crate::language::{self, terms};
use crate::supabase;
use dioxus::prelude::*;
use duelz_client::catalog::GROUP_GAMES;
use duelz_client::invitation::{self, Invitation};
use duelz_client::refusal::Refusal;
use duelz_rules::code::{RoomCode, code_in_link};

/// The code in the address bar, when the page was opened from an invite link.
pub fn invited_code() -> Option<RoomCode> {
    RoomCode::parse(code_in_link(&address::query())?).ok()
}

/// Its box is there from the start, so that the form does not move when the answer comes.
#[component]
pub fn InvitationLine() -> Element {
    let (mut found, mut is_dead) = (use_signal(|| None::<Invitation>), use_signal(|| false));
    // In an effect, because the build renders this form where there is no window.
    use_effect(move || {
        let Some(code) = invited_code() else { return };
        spawn(async move {
            match supabase::call_once::<Invitation>(invitation::look_up(&code)).await {
                Ok(invitation) if invitation.game == address::game() => found.set(Some(invitation)),
                Ok(invitation) => {
                    keep_typed_name();
                    address::open(&invite::path(&invitation.game, code.as_str()));
                }
                // Joining reports any other error in its own words.
                Err(error) => is_dead.set(error.is(Refusal::UnknownCode)),
            }
        });
    });
    rsx! {
        div { class: "invitation", role: "status", "data-testid": "invitation",
            {found.read().as_ref().map(lines)}
            if is_dead() {
                p { class: "dead", {t!(entry.invitation_ended)} }
            }
        }
    }
}

fn lines(invitation: &Invitation) -> Element {
    let Some((host, others)) = invitation.names.split_first() else {
        return rsx! { p { {t!(entry.room_locked)} } };
    };
    if let ("duel", [opponent]) = (invitation.game.as_str(), others) {
        return rsx! { p { {markup!(entry.is_playing, name = host, opponent)} } };
    }
    let invites = match GROUP_GAMES.iter().find(|listing| listing.id == invitation.game) {
        None => markup!(entry.invites_to_duel, name = host),
        Some(game) => markup!(entry.invites_to_game, name = host, game = rsx! { {terms::game(game).title} }),
    };
    let names = language::list(others.to_vec());
    rsx! {
        p { {invites} }
        if let Some(options) = invitation.options.and_then(terms::options) {
            p { "{options}" }
        }
        match invitation.count.saturating_sub(invitation.names.len()) {
            _ if others.is_empty() => VNode::empty(),
            0 => rsx! { p { {markup!(entry.with, names)} } },
            unnamed => rsx! { p { {markup!(entry.with_more, names, number = unnamed)} } },
        }
    }
}
