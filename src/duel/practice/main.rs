fn main() {
    duelz::duel::practice::launch(duelz::puzzles::PUZZLES.to_vec());
}
