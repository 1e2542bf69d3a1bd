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
    /// None while the room has given up its broadcasts, so that the project keeps within its plan.
    pub topic: Option<String>,
    pub due_at: Option<ServerTime>,
    /// The real host or, while they are away, their stand-in.
    pub host: SeatNumber,
    pub real_host: SeatNumber,
    pub is_locked: bool,
    /// The host has ended the evening.
    pub is_finished: bool,
    pub has_friendly_names: bool,
    pub seats: Vec<GroupSeat>,
    pub seat_requests: Vec<SeatRequest>,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GroupSeat {
    pub number: SeatNumber,
    pub name: String,
    pub away: bool,
    pub role: Role,
    /// Games won in this room.
    pub wins: u32,
    /// It is then away too. The room's header tells it.
    #[serde(skip)]
    pub has_left: bool,
    /// "Host on this screen". The header tells this too.
    #[serde(skip)]
    pub is_on_screen: bool,
}

/// Someone who came back from another browser asks for the seat that they had.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct SeatRequest {
    pub asker: SeatNumber,
    pub wanted: SeatNumber,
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
    /// On this seat and, for the host, on every other.
    #[serde(default)]
    pub notes: Vec<SeatNote>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SeatNote {
    pub seat: SeatNumber,
    /// Set while the seat shows a friendly name.
    pub typed_name: Option<String>,
    pub has_extra_time: bool,
}

/// How many of a ranking a big screen may name, so that nobody is put on show for being slow.
pub fn places_on_show(players: usize) -> usize {
    if players <= 5 { players } else { (players / 2).min(10) }
}

impl GroupSeat {
    pub fn is_big_screen(&self) -> bool {
        self.role == Role::Screen || self.is_on_screen
    }
}

impl<Game> Group<Game> {
    pub fn name_of(&self, seat: SeatNumber) -> &str {
        self.seat(seat).map_or("", |seat| &seat.name)
    }

    pub fn seat(&self, number: SeatNumber) -> Option<&GroupSeat> {
        self.seats.iter().find(|seat| seat.number == number)
    }

    /// Those who will be in the next game.
    pub fn players(&self) -> impl Iterator<Item = &GroupSeat> {
        self.seats.iter().filter(|seat| seat.role == Role::Plays && !seat.has_left)
    }

    /// An earlier seat with this one's name, whose owner is not here and is not the host.
    pub fn seat_to_ask_for(&self, me: SeatNumber) -> Option<SeatNumber> {
        let name = self.seat(me).filter(|me| me.role != Role::Screen && !self.is_locked)?.name.to_lowercase();
        let mut earlier = self.seats.iter().take_while(|seat| seat.number != me);
        let seat =
            earlier.find(|seat| seat.away && seat.number != self.real_host && seat.name.to_lowercase() == name)?;
        Some(seat.number)
    }

    /// The seats, with namesakes told apart as in "Sam (2)".
    pub fn named_seats(&self) -> Vec<GroupSeat> {
        let earlier = |index| self.seats[..index].iter().map(|seat: &GroupSeat| seat.name.as_str());
        let renamed = |(index, seat): (usize, &GroupSeat)| GroupSeat {
            name: numbered_if_taken(&seat.name, earlier(index)),
            ..*seat
        };
        self.seats.iter().enumerate().map(renamed).collect()
    }
}
