//! What a player reads for each error.

use crate::browser::address;
use duelz_client::error::ClientError;
use duelz_client::refusal::Refusal;
use duelz_client::settings::SettingsError;
use duelz_rules::race::picture::PictureError;

pub fn message(error: &ClientError) -> String {
    let plain = match error {
        ClientError::Refused(refusal) => match explain(*refusal) {
            Some(reason) => reason,
            None => return t!(errors.unexplained, code = refusal.code()),
        },
        ClientError::UnknownRefusal(code) => return t!(errors.unexplained, code),
        ClientError::BlankCode => t!(errors.code_blank),
        ClientError::MalformedCode { is_duels: true } => t!(errors.duel_code_malformed),
        ClientError::MalformedCode { is_duels: false } => t!(errors.group_code_malformed),
        ClientError::Unreachable => t!(errors.unreachable),
        ClientError::ServerSilent => t!(errors.server_silent),
        ClientError::ReadOnly => t!(errors.read_only),
        ClientError::ServerError(status) => return t!(errors.server_error, status = *status),
        ClientError::KeyRejected => t!(errors.key_rejected),
        ClientError::NotMigrated => t!(errors.not_migrated),
        ClientError::Paused => t!(errors.paused),
        ClientError::OverQuota => t!(errors.over_quota),
        ClientError::NotSupabase => t!(errors.not_supabase),
        ClientError::Outdated => t!(errors.outdated),
        ClientError::Settings(error) => return t!(errors.config, cause = config(*error)),
        ClientError::Picture(error) => return t!(picture.advice, reason = picture(*error)),
        ClientError::NoPicture => t!(picture.none_chosen),
        ClientError::UploadTimedOut => t!(picture.upload_timed_out),
        ClientError::UploadRefused(status) => return t!(picture.upload_refused, status = *status),
    };
    plain.to_owned()
}

/// None for a refusal that a page of ours never earns.
fn explain(refusal: Refusal) -> Option<&'static str> {
    Some(match (refusal, address::game().as_str()) {
        (Refusal::TooLate, "party") => t!(refusals.too_late_in_party),
        (Refusal::TooLate, "race") => t!(refusals.too_late_in_race),
        (Refusal::TooLate, "leet99") => t!(refusals.too_late_in_match),
        (Refusal::TooLate, _) => t!(refusals.too_late),
        (Refusal::TooFewPlayers, "race") => t!(refusals.too_few_in_race),
        (Refusal::TooFewPlayers, "leet99") => t!(refusals.too_few_in_match),
        (Refusal::TooFewPlayers, _) => t!(refusals.too_few_in_party),
        (Refusal::NotPlaying, "leet99") => t!(refusals.not_playing),
        (Refusal::NameBlank, _) => t!(refusals.name_blank),
        (Refusal::NameTooLong, _) => t!(refusals.name_too_long),
        (Refusal::AnswerBlank, _) => t!(refusals.answer_blank),
        (Refusal::AnswerTooLong, _) => t!(refusals.answer_too_long),
        (Refusal::UnknownCode, _) => t!(refusals.unknown_code),
        (Refusal::RoomFull, _) => t!(refusals.room_full),
        (Refusal::RoomLocked, _) => t!(refusals.room_locked),
        (Refusal::TooManyScreens, _) => t!(refusals.too_many_screens),
        (Refusal::GameUnderWay, _) => t!(refusals.game_under_way),
        (Refusal::TooManyPlayers, _) => t!(refusals.too_many_players),
        (Refusal::BadHost, _) => t!(refusals.bad_host),
        (Refusal::NoSuchPlayer, _) => t!(refusals.no_such_player),
        (Refusal::SeatInUse, _) => t!(refusals.seat_in_use),
        (Refusal::OnlyStandingIn, _) => t!(refusals.only_standing_in),
        (Refusal::TooEarly, _) => t!(refusals.too_early),
        (Refusal::NoSeat, _) => t!(refusals.no_seat),
        (Refusal::NotHost, _) => t!(refusals.not_host),
        (Refusal::TooManyRooms, _) => t!(refusals.too_many_rooms),
        (Refusal::TooManyOpenRooms, _) => t!(refusals.too_many_open_rooms),
        (Refusal::TooMuchStored, _) => t!(refusals.too_much_stored),
        (Refusal::TooManyGuesses, _) => t!(refusals.too_many_guesses),
        (Refusal::ServerFull, _) => t!(refusals.server_full),
        (Refusal::OpponentLeft, _) => t!(refusals.opponent_left),
        (Refusal::BadPicture, _) => t!(refusals.bad_picture),
        (Refusal::TooManyPictures, _) => t!(refusals.too_many_pictures),
        (Refusal::ChatBlank, _) => t!(refusals.chat_blank),
        (Refusal::ChatOff, _) => t!(refusals.chat_off),
        (Refusal::ChatTooLong, _) => t!(refusals.chat_too_long),
        (Refusal::TooFast, _) => t!(refusals.too_fast),
        (Refusal::TooManyActions, _) => t!(refusals.too_many_actions),
        (Refusal::SetTooSmall, _) => t!(refusals.set_too_small),
        (Refusal::ProblemChanged, _) => t!(refusals.problem_changed),
        (Refusal::OutputsTooLong, _) => t!(refusals.outputs_too_long),
        (Refusal::TooManySubmits, _) => t!(refusals.too_many_submits),
        _ => return None,
    })
}

fn config(error: SettingsError) -> &'static str {
    match error {
        SettingsError::NoFile => t!(config.no_file),
        SettingsError::NotJson => t!(config.not_json),
        SettingsError::NoUrl => t!(config.no_url),
        SettingsError::BadUrl => t!(config.bad_url),
        SettingsError::DashboardUrl => t!(config.dashboard_url),
        SettingsError::InsecureUrl => t!(config.insecure_url),
        SettingsError::NoKey => t!(config.no_key),
        SettingsError::BadKey => t!(config.bad_key),
        SettingsError::SecretKey => t!(config.secret_key),
    }
}

fn picture(error: PictureError) -> String {
    let plain = match error {
        PictureError::Empty => t!(picture.empty),
        PictureError::TooHeavy => t!(picture.too_heavy),
        PictureError::TooManyPixels => t!(picture.too_many_pixels),
        PictureError::TooSmall(width, height) => return t!(picture.too_small, width, height),
        PictureError::NotAPicture => t!(picture.not_a_picture),
        PictureError::Heic => t!(picture.heic),
        PictureError::Damaged => t!(picture.damaged),
        PictureError::Scrambled => t!(picture.scrambled),
        PictureError::NotEncoded => t!(picture.not_encoded),
    };
    plain.to_owned()
}
