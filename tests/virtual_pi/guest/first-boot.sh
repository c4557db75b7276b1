#!/bin/sh
# Runs once, as the first process: finishes Debian, and makes it as like Raspberry Pi OS Lite as it can.
set -ex
export PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive
/debootstrap/debootstrap --second-stage
mountpoint -q /proc || mount -t proc proc /proc
echo 'deb [trusted=yes] file:/srv/packages ./' >/etc/apt/sources.list
printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
apt-get update
xargs apt-get install --yes --no-install-recommends -o Dpkg::Options::=--force-unsafe-io </srv/preinstalled
rm /usr/sbin/policy-rc.d

for group in gpio i2c spi; do groupadd --system $group; done
useradd --create-home --shell /bin/bash --groups sudo,gpio,i2c,spi,dialout,audio,netdev pi
echo 'pi ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/pi
cat >/etc/udev/rules.d/99-com.rules <<END
SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"
SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"
END
mkdir -p /boot/firmware
echo 'dtparam=audio=on' >/boot/firmware/config.txt
echo raspberrypi >/etc/hostname
printf '127.0.0.1 localhost\n127.0.1.1 raspberrypi\n' >/etc/hosts
echo '/dev/vda / ext4 defaults,noatime 0 1' >/etc/fstab
printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' >/etc/pip.conf
# As on a Pi, a USB speaker is never the first card.
echo 'options snd-usb-audio index=1' >/etc/modprobe.d/speaker.conf

cat >/etc/systemd/system/wires.service <<END
[Unit]
Description=The far end of the header's wires
DefaultDependencies=no
After=systemd-udev-trigger.service
Before=starboard.service
[Service]
ExecStartPre=/bin/sh -c 'until [ -e /dev/virtio-ports/wires ]; do sleep 0.2; done'
ExecStart=/usr/bin/socat /dev/header /dev/virtio-ports/wires
[Install]
WantedBy=sysinit.target
END
systemctl enable wires.service
systemctl mask apt-daily.timer apt-daily-upgrade.timer e2scrub_all.timer e2scrub_reap.service \
  fstrim.timer dpkg-db-backup.timer NetworkManager-wait-online.service

sync
echo "The card is ready"
echo u >/proc/sysrq-trigger
sleep 3
echo o >/proc/sysrq-trigger
sleep 60
