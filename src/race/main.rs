fn main() {
    duelz::race::launch();
}
