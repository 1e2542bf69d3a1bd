fn main() {
    duelz::duel::launch(duelz::duel::puzzles::PUZZLES.to_vec());
}
