fn main() {
    duelz::party::launch(duelz::puzzles::PUZZLES.to_vec());
}
