fn main() {
    duelz::duel::launch(duelz::puzzles::DEALT_PUZZLES.to_vec());
}
