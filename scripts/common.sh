# shellcheck shell=bash
# What the scripts share: the packages that each job needs, installing them, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# Debian's names, which Ubuntu shares.
play_packages=(
    gcc libc6-dev make cmake pkg-config
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libcjson-dev libutf8proc-dev libfontconfig-dev
    libsdl2-mixer-dev libvorbis-dev libexpat1-dev zlib1g-dev libzstd-dev
    fonts-ebgaramond fonts-dejavu-core fonts-wqy-microhei
)
test_packages=("${play_packages[@]}" libcmocka-dev xvfb xauth xdotool python3-jsonschema tiled)
lint_packages=("${play_packages[@]}" libcmocka-dev clang-format clang-tidy shellcheck
    flake8 mypy python3-numpy)
fuzz_packages=(clang libclang-rt-dev make cmake pkg-config
    libcjson-dev libutf8proc-dev libexpat1-dev zlib1g-dev libzstd-dev)

# install_packages JOB
install_packages() {
    local packages=() missing=() as_root=() package
    case $1 in
    play) packages=("${play_packages[@]}") ;;
    test) packages=("${test_packages[@]}") ;;
    lint) packages=("${lint_packages[@]}") ;;
    compare) packages=("${play_packages[@]}" libcmocka-dev clang) ;;
    package) packages=("${test_packages[@]}" dpkg-dev file git groff-base desktop-file-utils) ;;
    fuzz) packages=("${fuzz_packages[@]}") ;;
    bench) packages=("${test_packages[@]}" gnuplot-nox) ;;
    peers) packages=(g++ libbox2d-dev libchipmunk-dev libbullet-dev) ;;
    animation) packages=(webp) ;;
    esac
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Wick needs its equivalents of: ${packages[*]}" >&2
        return
    fi
    for package in "${packages[@]}"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have every package.
    "${as_root[@]}" apt-get update >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    cmake -S "$root" -B "$1" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF "${@:2}" >/dev/null
}

# build FOLDER [CMAKE_OPTION...]
# Writes to standard error only, which leaves standard output to the program.
build() {
    if [[ ! -d $1 ]]; then
        echo "Building in $1" >&2
    fi
    configure "$@"
    cmake --build "$1" --parallel "$cores" >&2
}
