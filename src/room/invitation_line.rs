//! The line on an invitation's form that says whose room it is.

use super::entry::keep_typed_name;
use super::invite;
use crate::browser::address;
use crate::supabase;
use dioxus::prelude::*;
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
                p { class: "dead", "This invitation has ended. Ask for a new link." }
            }
        }
    }
}

fn lines(invitation: &Invitation) -> Element {
    let Some((host, others)) = invitation.names.split_first() else {
        return rsx! { p { "The host has locked this room." } };
    };
    if let ("duel", [opponent]) = (invitation.game.as_str(), others) {
        return rsx! { p { bdi { "{host}" } span { " is playing " } bdi { "{opponent}" } } };
    }
    let unnamed = invitation.count.saturating_sub(invitation.names.len());
    rsx! {
        p { bdi { "{host}" } span { " invites you to {invitation.title()}" } }
        if let Some(options) = invitation.options.and_then(|options| options.summary()) {
            p { "{options}" }
        }
        if !others.is_empty() {
            p {
                span { "with " }
                bdi { {others.join(", ")} }
                if unnamed > 0 { span { " and {unnamed} more" } }
            }
        }
    }
}
