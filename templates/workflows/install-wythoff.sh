#!/bin/sh
# Puts wythoff in .wythoff/wythoff, for the workflows that publish these lessons.
#
# The variable WYTHOFF_GIT holds the address of wythoff's own repository. This takes the program from its latest
# release, and only compiles it if there is none.
set -eu

if [ -z "${WYTHOFF_GIT:-}" ]; then
  echo "The address of wythoff's own repository is not set, so there is nowhere to get the program from." >&2
  echo "Put it in a variable named WYTHOFF_GIT, and run this workflow again." >&2
  echo "On GitHub, that is under Settings, Secrets and variables, Actions, Variables." >&2
  echo "On GitLab, it is under Settings, CI/CD, Variables." >&2
  exit 1
fi

address=${WYTHOFF_GIT%/}
release=${address%.git}/releases/latest/download
system=$(uname -m)-unknown-linux-gnu

mkdir -p .wythoff
cd .wythoff

fetch() { curl --fail --silent --show-error --location --retry 3 --output "$1" "$release/$1"; }

if fetch SHA256SUMS && grep -E "^[0-9a-f]+  wythoff-[^/ ]+-$system\.tar\.gz\$" SHA256SUMS >sum; then
  read -r _ archive <sum
  fetch "$archive"
  if ! sha256sum --check sum; then
    echo "$archive is not the file that was released, so it has not been used." >&2
    exit 1
  fi
  tar -xzf "$archive" --strip-components 1 "${archive%.tar.gz}/wythoff"
else
  echo "$address has no release for $system, so wythoff is compiled. The first time, that can take half an hour."
  rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
  # Cargo does nothing if the program that it kept is from the latest commit.
  cargo +stable install --locked --features web --git "$address" --root compiled wythoff
  cp compiled/bin/wythoff wythoff
fi

./wythoff --version
