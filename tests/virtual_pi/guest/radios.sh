#!/bin/bash
# Three simulated radios: the Pi's own, a home router's and a phone's. The last two each live in a
# network namespace of their own, so that all they can reach of the Pi comes over the air.
set -e

network() {
  printf 'network={\nssid="%s"\npsk="%s"\nkey_mgmt=WPA-PSK\nproto=RSN\npairwise=CCMP\n%b}\n' "$@"
}

case $1 in
  on)
    modprobe mac80211_hwsim radios=3
    udevadm settle
    for owner in 1:router 2:phone; do
      ip netns add "${owner#*:}"
      iw phy "phy${owner%:*}" set netns name "${owner#*:}"
    done
    network Home our-home-password 'mode=2\nfrequency=2437\n' >/run/router.conf
    ip netns exec router wpa_supplicant -B -i wlan1 -c /run/router.conf
    ip -n router address add 192.0.2.1/24 dev wlan1 ;;
  lease)
    # The router gives the Pi this address from now on.
    pkill -f 'dnsmasq.*wlan1' && sleep 1
    ip netns exec router dnsmasq --port=0 --interface=wlan1 --dhcp-authoritative --leasefile-ro \
      --no-ping --dhcp-range="$2,$2" ;;
  join)
    pkill -f 'wpa_supplicant.*wlan2' && sleep 1
    network "$2" "$3" '' >/run/phone.conf
    ip -n phone address flush dev wlan2
    ip netns exec phone wpa_supplicant -B -i wlan2 -c /run/phone.conf
    timeout 90 sh -c 'until ip netns exec phone iw wlan2 link | grep -q SSID; do sleep 1; done'
    if [ "$4" ]; then
      ip -n phone address add "$4/24" dev wlan2
    else
      ip netns exec phone busybox udhcpc -n -q -t 20 -i wlan2 -s "$0"
    fi ;;
  bound) ip address add "$ip/24" dev wlan2 ;;
esac
