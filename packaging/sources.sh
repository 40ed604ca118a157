#!/usr/bin/env bash
# Usage: sources.sh FOLDER
# Unpacks Debian's sources of the libraries that a cross build compiles. It needs no root, and changes nothing in the
# machine's own lists, which seldom name any source.
set -euo pipefail
folder=$1
[[ ! -f $folder/sqlite3/sqlite3.c || ! -d $folder/libsodium ]] || exit 0

rm -rf "$folder"
mkdir -p "$folder"/apt/{lists/partial,parts,cache}
cd "$folder"
# shellcheck disable=SC1091,SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
    "Codename: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sort -u >apt/sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/parts"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
for name in imgui glfw3 libzstd utf8proc libxlsxwriter zlib libsodium sqlite3; do
    (cd apt && "${apt[@]}" source --only-source "$name" >/dev/null)
    mv apt/"$name"-*/ "$name"
done
# SQLite is compiled as one file, which its own build makes.
(cd sqlite3 && ./configure --disable-tcl && make sqlite3.c) >sqlite3.log 2>&1 || { cat sqlite3.log; exit 1; }
