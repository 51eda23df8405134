fn main() -> std::process::ExitCode {
    forja_lambda::work(&forja_game::GAME, &forja_sequencer::WORKER)
}
