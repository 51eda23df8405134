fn main() -> std::process::ExitCode {
    studio::PROGRAM.serve()
}
