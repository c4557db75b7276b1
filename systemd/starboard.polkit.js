// The service may power the box off, even while someone is logged in, and switch its own Wi-Fi on
// and off. It may not read or change any network's settings, or do anything else.
polkit.addRule(function (action, subject) {
  var allowed = [
    "org.freedesktop.login1.power-off",
    "org.freedesktop.login1.power-off-multiple-sessions",
    "org.freedesktop.NetworkManager.network-control",
    "org.freedesktop.NetworkManager.wifi.share.protected",
  ];
  if (subject.user === "starboard" && allowed.indexOf(action.id) >= 0) {
    return polkit.Result.YES;
  }
});
