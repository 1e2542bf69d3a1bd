fn main() {
    duelz::party::launch(duelz::puzzles::DEALT_PUZZLES.to_vec());
}
