//! A room for a whole group, as a client puts it together from the referee's updates.

use crate::name::numbered_if_taken;
use crate::time::ServerTime;
use crate::version::Version;
use serde::{Deserialize, Serialize};

/// Never reused within a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatNumber(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Group<Game> {
    pub id: String,
    pub version: Version,
    pub code: Option<String>,
    pub topic: String,
    pub due_at: Option<ServerTime>,
    pub host: SeatNumber,
    pub is_locked: bool,
    pub seats: Vec<GroupSeat>,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GroupSeat {
    pub number: SeatNumber,
    pub name: String,
    pub away: bool,
    pub role: Role,
    /// In this room, tonight.
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Plays,
    SitsOut,
    /// A laptop or TV that everyone watches.
    Screen,
}

/// What only one seat may see.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SeatPrivate<Game> {
    pub seat: SeatNumber,
    pub game: Option<Game>,
}

impl<Game> Group<Game> {
    pub fn name_of(&self, seat: SeatNumber) -> &str {
        self.seat(seat).map_or("", |member| &member.name)
    }

    pub fn seat(&self, number: SeatNumber) -> Option<&GroupSeat> {
        self.seats.iter().find(|seat| seat.number == number)
    }

    /// Those who will be in the next game.
    pub fn players(&self) -> impl Iterator<Item = &GroupSeat> {
        self.seats.iter().filter(|seat| seat.role == Role::Plays)
    }

    /// With namesakes numbered.
    pub fn members(&self) -> Vec<GroupSeat> {
        let earlier = |index| self.seats[..index].iter().map(|member: &GroupSeat| member.name.as_str());
        let renamed = |(index, member): (usize, &GroupSeat)| GroupSeat {
            name: numbered_if_taken(&member.name, earlier(index)),
            ..*member
        };
        self.seats.iter().enumerate().map(renamed).collect()
    }
}
