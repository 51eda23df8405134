# shellcheck shell=sh
# Sourced by the scripts beside it, so that dotnet calls nobody and leaves no server running.
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1
export MSBUILDDISABLENODEREUSE=1 DOTNET_CLI_USE_MSBUILD_SERVER=0

build() {
    dotnet build Runner --disable-build-servers --verbosity minimal --output Runner/bin/out
}
