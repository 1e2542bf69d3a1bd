//! What an earlier release offered and stored, against today's code.

mod calls;
mod recorder;
mod script;
mod standings;
mod upgrade;

/// The version of its last migration.
const RELEASE_1: u64 = 20_261_225_002_200;
