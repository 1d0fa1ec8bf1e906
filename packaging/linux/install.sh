#!/usr/bin/env bash
# Installs, upgrades or removes Motor Station for this user. Its data is never touched.
set -euo pipefail

unpacked=$(dirname "$(readlink -f "$0")")
program=$HOME/.local/lib/motor-station
command=$HOME/.local/bin/motor-station
menu_entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/motor-station.desktop
log_on_entry=${XDG_CONFIG_HOME:-$HOME/.config}/autostart/motor-station.desktop

refuse() {
  echo "$1" >&2
  exit 2
}

case "$*" in
  "" | --start-at-log-on | --uninstall) ;;
  *) refuse "Usage: install.sh [--start-at-log-on | --uninstall]" ;;
esac
for running in /proc/[0-9]*/exe; do
  if [[ $running -ef $program/motor-station ]]; then
    refuse "Motor Station is running. Close it, then try again."
  fi
done

if [[ $* == --uninstall ]]; then
  if [[ $command -ef $program/motor-station ]]; then  # not pip's, which has the same name
    rm "$command"
  fi
  rm -rf "$program" "$menu_entry" "$log_on_entry"
  echo "Motor Station is removed. Its data is kept."
  exit
fi

if [[ ! -x $unpacked/motor-station || ! -d $unpacked/_internal ]]; then
  refuse "$unpacked does not hold Motor Station. Run install.sh in the unpacked folder."
fi
if [[ -e $command && ! $command -ef $program/motor-station ]]; then
  refuse "$command is another installation's. Remove that one first."
fi
if [[ ! $unpacked -ef $program ]]; then
  # Copied first, so that a full disk leaves the earlier version working.
  mkdir -p "$(dirname "$program")"
  rm -rf "$program.new"
  cp -a "$unpacked" "$program.new"
  rm -rf "$program"
  mv "$program.new" "$program"
fi
mkdir -p "$(dirname "$command")" "$(dirname "$menu_entry")"
ln -sf "$program/motor-station" "$command"
entry=$(<"$program/motor-station.desktop")
echo "${entry//@PROGRAM@/"$program"}" >"$menu_entry"
if [[ $* == --start-at-log-on ]]; then
  mkdir -p "$(dirname "$log_on_entry")"
  sed '/^Exec=.*"$/s/$/ --kiosk/' "$menu_entry" >"$log_on_entry"
fi
echo "Motor Station is installed in $program."
