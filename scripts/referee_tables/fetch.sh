#!/bin/sh
# Downloads the open data that the tables are built from into the folder given.
# Needs Debian's apt-get and dpkg (not root) and micromamba.
set -eu
mkdir -p "${1:?usage: fetch.sh FOLDER}"
cd "$1"
apt-get download scowl wordnet-base wnorwegian apertium-nno-nob dict-freedict-eng-nor
for package in ./*.deb; do dpkg -x "$package" debian; done
micromamba create -y -q --no-deps -p "$PWD/nltk" -c conda-forge nltk_data=2022.05.27
