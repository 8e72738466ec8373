#!/bin/sh
# Puts charrec, from the folder that this script is in, in the desktop's menu.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/icons/hicolor/scalable/apps"
cp "$here/_internal/resources/icon.svg" "$share/icons/hicolor/scalable/apps/charrec.svg"
program=$(printf '%s' "$here/charrec" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/charrec.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$share/applications/charrec.desktop"
