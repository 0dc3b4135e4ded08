#!/bin/sh
# Downloads the open data that the tables are built from into the folder given.
# Needs Debian's apt-get and dpkg (not root) and micromamba.
set -eu
mkdir -p "${1:?usage: fetch.sh FOLDER}"
cd "$1"
apt-get download scowl wordnet-base wnorwegian apertium-nno-nob unicode-cldr-core
for language in da de-de-frami es fr-comprehensive it pl pt-br pt-pt ru sv uk; do
    apt-get download "hunspell-$language"
done
for pair in eng-nor dan-eng pol-eng eng-rus \
    fra-eng eng-fra ita-eng eng-ita por-eng eng-por spa-eng eng-spa swe-eng eng-swe; do
    apt-get download "dict-freedict-$pair"
done
for pair in bel-rus cat-ita dan-nor fra-cat pol-szl por-cat rus-ukr spa-arg swe-nor; do
    apt-get download "apertium-$pair"
done
for package in ./*.deb; do dpkg -x "$package" debian; done
micromamba create -y -q --no-deps -p "$PWD/nltk" -c conda-forge nltk_data=2022.05.27
