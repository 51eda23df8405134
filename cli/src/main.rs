fn main() -> std::process::ExitCode {
    forja::Program::of(&forja_game::GAME).run()
}
