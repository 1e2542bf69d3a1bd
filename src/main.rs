fn main() {
    duelz::duel::launch(duelz::puzzles::PUZZLES.to_vec());
}
