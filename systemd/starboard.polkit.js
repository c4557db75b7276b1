// The service may power the box off, even while someone is logged in, and may do nothing else.
polkit.addRule(function (action, subject) {
  if (subject.user === "starboard" &&
      (action.id === "org.freedesktop.login1.power-off" ||
       action.id === "org.freedesktop.login1.power-off-multiple-sessions")) {
    return polkit.Result.YES;
  }
});
