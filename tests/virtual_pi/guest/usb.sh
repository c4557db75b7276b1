#!/bin/bash
# Plugs things into the machine's own USB, through the kernel's dummy host controller.
# `new-pico` is a drive, which turns into a serial port once a .uf2 file has been copied to it.
set -e
gadget=/sys/kernel/config/usb_gadget/pico

pull() {
  systemctl stop pico-wire 2>/dev/null || true
  grep -q . $gadget/UDC && echo >$gadget/UDC
  rm -f $gadget/configs/c.1/function
}

plug() {
  echo 0x2e8a >$gadget/idVendor
  echo "$1" >$gadget/idProduct
  ln -s "$gadget/functions/$2" $gadget/configs/c.1/function
  echo dummy_udc.0 >$gadget/UDC
}

plug_pico() {
  plug 0x0005 acm.0
  systemd-run --quiet --collect --unit pico-wire socat /dev/ttyGS0,raw,echo=0 /dev/virtio-ports/pico
}

modprobe -a dummy_hcd libcomposite
mkdir -p $gadget/{configs/c.1,functions/acm.0,functions/mass_storage.0}
case $1 in
  new-pico)
    truncate --size 64M /srv/drive
    busybox mkdosfs -n RPI-RP2 /srv/drive
    echo /srv/drive >$gadget/functions/mass_storage.0/lun.0/file
    plug 0x0003 mass_storage.0
    systemd-run --quiet "$0" await-uf2
    until [ -e /dev/disk/by-label/RPI-RP2 ]; do sleep 0.5; done ;;
  await-uf2)
    until grep -qa "the last block" /srv/drive; do sleep 1; done
    pull
    plug_pico ;;
  plug) plug_pico ;;
  pull) pull ;;
esac
