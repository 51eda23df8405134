/// Under load the system's takes a quarter of the time, and keeps what a burst has freed.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    forja::Program::of(&forja_game::GAME).run()
}
