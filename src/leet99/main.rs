fn main() {
    duelz::leet99::launch();
}
