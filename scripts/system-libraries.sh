#!/bin/sh
# Install the Linux libraries that Qt needs, if any are missing.
# Given a Python, also see that it can make a virtual environment.
set -eu
[ "$(uname)" = Linux ] || exit 0

known=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null || true)
debian="" fedora=""
while read -r library debian_package fedora_package; do
    case "$known" in
        *"$library"*) ;;
        *) debian="$debian $debian_package" fedora="$fedora $fedora_package" ;;
    esac
done <<LIST
libEGL.so.1 libegl1 libglvnd-egl
libGL.so.1 libgl1 libglvnd-glx
libglib-2.0.so.0 libglib2.0-0 glib2
libdbus-1.so.3 libdbus-1-3 dbus-libs
libfontconfig.so.1 libfontconfig1 fontconfig
libX11-xcb.so.1 libx11-xcb1 libX11-xcb
libxkbcommon-x11.so.0 libxkbcommon-x11-0 libxkbcommon-x11
libxcb-cursor.so.0 libxcb-cursor0 xcb-util-cursor
libxcb-icccm.so.4 libxcb-icccm4 xcb-util-wm
libxcb-keysyms.so.1 libxcb-keysyms1 xcb-util-keysyms
libxcb-randr.so.0 libxcb-randr0 libxcb
libxcb-shape.so.0 libxcb-shape0 libxcb
libxcb-sync.so.1 libxcb-sync1 libxcb
libxcb-xfixes.so.0 libxcb-xfixes0 libxcb
LIST
if [ $# -gt 0 ] && ! "$1" -c 'import ensurepip' 2>/dev/null; then
    debian="$debian $("$1" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
fi
[ -n "$debian" ] || exit 0

[ "$(id -u)" = 0 ] && as_root="" || as_root=sudo
if command -v apt-get >/dev/null; then
    echo "Installing system packages:$debian"
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $debian
elif command -v dnf >/dev/null; then
    echo "Installing system packages:$fedora"
    $as_root dnf install -y $fedora
else
    echo "If the window does not open, install your system's equivalents of:$debian" >&2
fi
