// A seat panel: with a Pico for usb-table, or with only a cable for wired-table.
include <parts.scad>

part = "both";       // [both, tray, lid]
usb = true;          // false for wired-table
height = 30;         // CHECK: the tails of the buttons, above the Pico
usb_plug = [12, 9];  // CHECK: your cable's plug, as [width, height]
cable = 6;           // CHECK: a wired panel's cable

pico_holes = [11.4, 47];
lift = 3;
size = [4 * button_pitch + 16, usb ? 92 : 72];
holes_at = [0, size[1] / 2 - wall - 2.5 - pico_holes[1] / 2];

module seat_tray() {
  tray(size, height) {
    if (usb) far_wall_hole(size, 0, wall + lift - 2.2, usb_plug);
    else far_wall_hole(size, 0, height - cable, [cable, cable + 1]);
  }
  if (usb) translate(holes_at) at_corners(pico_holes) standoff(wall + lift, 4, 1.6);
}

module seat_lid() {
  lid(size, speed_dial = usb) if (usb) translate([-30, size[1] / 2 - 18]) circle(d = led_hole);
}

if (part != "lid") seat_tray();
if (part != "tray") translate([part == "both" ? size[0] + 10 : 0, 0]) seat_lid();
