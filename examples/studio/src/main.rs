fn main() -> std::process::ExitCode {
    studio::PROGRAM.run()
}
