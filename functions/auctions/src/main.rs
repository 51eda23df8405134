fn main() -> std::process::ExitCode {
    forja_lambda::serve(&forja_game::GAME, &forja_auctions::FUNCTION)
}
