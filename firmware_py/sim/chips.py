"""SSD1306 and SH1106 controllers, decoded from their datasheets' command sets.

Nothing here is shared with the driver: the pixels come only from the bytes on the bus.
"""

from collections.abc import Iterable

from PIL import Image

from firmware_py.devices.profile import Chip

_WIDTH, _PAGES = 128, 8
_PAGE_MODE = 2
_DATA = 0x40
_DISPLAY_IS_OFF = 0x40
_ARGUMENTS = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_SSD1306_ARGUMENTS = _ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Glass:
    """A screen as the simulator sees it: its memory, and what was sent to it."""

    def __init__(self, columns: int = _WIDTH, *, upside_down: bool = False) -> None:
        self.ram = [bytearray(columns) for _ in range(_PAGES)]
        self.on = False
        self.contrast = 0
        self.bytes_received = 0
        self.writes = 0
        self._upside_down = upside_down

    def image(self) -> Image.Image:
        """What a person would see."""
        margin = (len(self.ram[0]) - _WIDTH) // 2
        pages = [page[margin : margin + _WIDTH] for page in self.ram]
        columns = bytes(page[column] for column in range(_WIDTH) for page in pages)
        on_its_side = Image.frombytes("1", (8 * _PAGES, _WIDTH), columns.translate(_REVERSED_BITS))
        image = on_its_side.transpose(Image.Transpose.TRANSPOSE)
        if not self.on:
            return Image.new("1", image.size)
        return image.rotate(180) if self._upside_down else image


class OledChip(Glass):
    def __init__(self, chip: Chip, *, upside_down: bool = False) -> None:
        super().__init__(132 if chip is Chip.SH1106 else _WIDTH, upside_down=upside_down)
        self.plugged_in = True
        self._arguments = _ARGUMENTS if chip is Chip.SH1106 else _SSD1306_ARGUMENTS
        self._has_pump = chip is Chip.SSD1306
        self._reads_memory = chip is Chip.SH1106
        self.reset()

    def reset(self) -> None:
        """As at power-on: dark, not set up, and with rubbish in its memory."""
        self.ram = [bytearray(b"\xa5" * len(page)) for page in self.ram]
        self.on = False
        self._pumping = not self._has_pump
        self._mode = _PAGE_MODE
        self._column = self._page = 0
        self._columns, self._pages = (0, len(self.ram[0]) - 1), (0, _PAGES - 1)
        self._pending: list[int] = []
        self._last_sent_data = False
        self._latch = 0

    def write(self, message: bytes) -> None:
        """One I2C transfer: a control byte, then commands or data."""
        (self.data if message[0] & _DATA else self.command)(message[1:])

    def read(self) -> int:
        """Over I2C: the status; but from an SH1106 that was last sent data, its memory."""
        if not (self._reads_memory and self._last_sent_data):
            return 0 if self.on else _DISPLAY_IS_OFF
        # Reads are pipelined, so each gives the byte that the one before it fetched.
        page = self.ram[self._page]
        fetched, self._latch = self._latch, page[min(self._column, len(page) - 1)]
        self._column += 1
        return fetched

    def command(self, data: Iterable[int]) -> None:
        self._last_sent_data = False
        for byte in data:
            self._pending.append(byte)
            if len(self._pending) > self._arguments.get(self._pending[0], 0):
                self._obey(self._pending)
                self._pending = []

    def data(self, data: Iterable[int]) -> None:
        self.writes += 1
        self._last_sent_data = True
        for byte in data:
            self._latch = byte
            if self._column < len(self.ram[0]):
                self.ram[self._page][self._column] = byte
            self._column += 1
            if self._mode != _PAGE_MODE and self._column > self._columns[1]:
                self._column = self._columns[0]
                self._page = self._pages[0] if self._page >= self._pages[1] else self._page + 1

    def _obey(self, command: list[int]) -> None:
        match command:
            case [0x20, mode]:
                self._mode = mode
            case [0x21, first, last]:
                self._columns, self._column = (first, last), first
            case [0x22, first, last]:
                self._pages, self._page = (first, last), first
            case [0x81, contrast]:
                self.contrast = contrast
            case [0x8D, setting]:
                self._pumping = bool(setting & 0x04)
            case [0xAE | 0xAF as switch]:
                self.on = switch == 0xAF and self._pumping
            case [byte] if self._mode == _PAGE_MODE:
                self._address(byte)

    def _address(self, byte: int) -> None:
        if byte <= 0x0F:
            self._column = self._column & 0xF0 | byte
        elif byte <= 0x1F:
            self._column = self._column & 0x0F | (byte & 0x0F) << 4
        elif 0xB0 <= byte <= 0xB7:
            self._page = byte & 0x07
