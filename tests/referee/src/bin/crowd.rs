//! `crowd URL KEY DATABASE CODE PEOPLE PACE_MS`: people join a Leet 99 room, each with the real room
//! engine, HTTP and a socket of their own, and play its match to the end. Each then prints a line of
//! JSON with the broadcasts that it heard and its standings.

use duelz_client::call::{self, Call, Outcome};
use duelz_client::error::ClientError;
use duelz_client::realtime::{Command, Event};
use duelz_client::room::{CallId, Effect};
use duelz_client::settings::Settings;
use duelz_rules::leet99::standings::standings;
use duelz_rules::time::DeviceTime;
use futures_util::{SinkExt, StreamExt};
use referee_tests::Referee;
use referee_tests::leet99_player::{Answers, Leet99Player, answers};
use serde_json::{Value, json};
use std::time::{Duration, Instant};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;

enum Input {
    Outcome(CallId, Outcome),
    Socket(u32, Event),
}

async fn post(http: reqwest::Client, project: &Settings, call: Call) -> reqwest::Result<Outcome> {
    let request = http.post(format!("{}/rpc/{}", project.rest_url(), call.function)).body(call.body());
    let response = project
        .headers()
        .fold(request, |request, (name, value)| request.header(name, value))
        .header("content-type", "application/json")
        .send()
        .await?;
    Ok(call::outcome(response.status().as_u16(), response.text().await?))
}

async fn socket(url: String, number: u32, mut outgoing: UnboundedReceiver<String>, inputs: UnboundedSender<Input>) {
    let tell = |event| drop(inputs.send(Input::Socket(number, event)));
    if let Ok((mut stream, _)) = tokio_tungstenite::connect_async(url).await {
        tell(Event::Opened);
        loop {
            tokio::select! {
                frame = outgoing.recv() => match frame {
                    Some(frame) => drop(stream.send(Message::text(frame)).await),
                    None => return,
                },
                message = stream.next() => match message {
                    Some(Ok(message)) => tell(Event::Text(message.to_string())),
                    _ => break,
                },
            }
        }
    }
    tell(Event::Closed);
}

async fn play(mut player: Leet99Player, project: &'static Settings, answers: &Answers) -> Value {
    let (start, http) = (Instant::now(), reqwest::Client::builder().no_proxy().build().unwrap());
    let now = || DeviceTime(start.elapsed().as_millis() as i64);
    let (inputs, mut incoming) = unbounded_channel();
    let (mut frames, mut heard) = (None, 0);
    loop {
        player.act_if_due(answers, now());
        for effect in player.room.poll(now()) {
            let (inputs, http) = (inputs.clone(), http.clone());
            match effect {
                Effect::Call(call_id, call) => drop(tokio::task::spawn_local(async move {
                    let outcome = post(http, project, call).await.unwrap_or(Err(ClientError::Unreachable));
                    drop(inputs.send(Input::Outcome(call_id, outcome)));
                })),
                Effect::Socket(Command::Open(number)) => {
                    let (sender, outgoing) = unbounded_channel();
                    frames = Some(sender);
                    tokio::task::spawn_local(socket(project.socket_url(), number, outgoing, inputs));
                }
                Effect::Socket(Command::Send(frame)) => drop(frames.as_ref().map(|frames| frames.send(frame))),
                Effect::Socket(Command::Close) => frames = None,
                Effect::Abandon(_) => {}
            }
        }
        let wake = player.room.next_wake(now()).unwrap_or_else(|| panic!("lost a seat: {:?}", player.room.ended()));
        let wait = Duration::from_millis((wake.min(player.acts_at) - now()).max(0) as u64);
        match tokio::time::timeout(wait, incoming.recv()).await {
            Ok(Some(Input::Outcome(call_id, outcome))) => player.room.handle_outcome(call_id, outcome, now()),
            Ok(Some(Input::Socket(number, event))) => {
                let is_playing = player.room.state().is_some_and(|state| state.snapshot.game.is_playing);
                heard += u32::from(is_playing && matches!(&event, Event::Text(frame) if frame.contains(r#""mark":"#)));
                player.room.handle_socket(number, event, now());
            }
            _ => continue,
        }
        if let Some(state) = player.state(now()).filter(|state| state.is_over) {
            let names: Vec<String> =
                standings(&state).iter().map(|standing| state.setup.name_of(standing.player)).collect();
            return json!({ "heard": heard, "lasted": state.now, "standings": names });
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [url, key, database, code, people, pace] = &arguments[..] else { panic!("give all six arguments") };
    let project = &*Box::leak(Box::new(Settings::new(url, key).unwrap()));
    let answers = answers(&mut Referee::at(database.clone()));
    let (pace, answers) = (pace.parse().unwrap(), &answers);
    let guest = |number: u32| async move {
        tokio::time::sleep(Duration::from_millis(100) * number).await;
        println!("{}", play(Leet99Player::join(number, code, pace), project, answers).await);
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    tokio::task::LocalSet::new()
        .block_on(&runtime, futures_util::future::join_all((0..people.parse().unwrap()).map(guest)));
}
