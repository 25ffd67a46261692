"""Names a key press on any keyboard. A chord is in lower case, such as "h" or "ctrl+z"."""

import string
import sys
import unicodedata

import pygame

CTRL, ALT, SHIFT = "ctrl+", "alt+", "shift+"

_MODIFIERS = {
    *(pygame.K_LSHIFT, pygame.K_LCTRL, pygame.K_LALT, pygame.K_LGUI, pygame.K_CAPSLOCK),
    *(pygame.K_RSHIFT, pygame.K_RCTRL, pygame.K_RALT, pygame.K_RGUI, pygame.K_MODE),
}
_CHANGED_BY_SHIFT = ("tab", "return")
# What an American keyboard has in each place, as those for other scripts print it too.
_LATIN_KEYS = {
    **{getattr(pygame, f"KSCAN_{each.upper()}"): each for each in string.ascii_lowercase},
    **{getattr(pygame, f"KSCAN_{each}"): each for each in string.digits},
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}
_KEYPAD = {
    pygame.K_KP8: "up",
    pygame.K_KP2: "down",
    pygame.K_KP4: "left",
    pygame.K_KP6: "right",
    pygame.K_KP9: "page up",
    pygame.K_KP3: "page down",
    pygame.K_KP_PERIOD: "delete",
}


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def name_of(key: int) -> str:
    if key in _MODIFIERS:
        return ""
    if key == pygame.K_KP_ENTER:
        return "return"
    # pygame's own names cover only an English keyboard.
    return pygame.key.name(key) or pygame.key.name(key, use_compat=False).lower()


def is_character(text: str) -> bool:
    return len(text) == 1 and text.isprintable() and text != " "


def _is_of_another_script(name: str) -> bool:
    is_letter = len(name) == 1 and unicodedata.category(name)[0] in "LM"
    return is_letter and "LATIN" not in unicodedata.name(name, "")


def readings(event: pygame.Event) -> list[str]:
    """The chord as this layout has it, and then as the usual keys know it. None for a modifier."""
    name, character = name_of(event.key), event.unicode.lower()
    own = _chord(event.mod, name, character)
    usual = ""
    if _is_of_another_script(character if is_character(character) else name):
        usual = _LATIN_KEYS.get(event.dict.get("scancode"), "")
    elif not (event.mod & pygame.KMOD_NUM or on_a_mac()):  # a Mac's keypad has only digits
        usual = _KEYPAD.get(event.key, "")
    return [chord for chord in (own, _chord(event.mod, usual, "")) if chord]


def _chord(mod: int, name: str, character: str) -> str:
    """A key that types goes by its character, wherever the layout has it."""
    ctrl = CTRL if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    alt = ALT if mod & pygame.KMOD_ALT else ""
    shift = SHIFT if mod & pygame.KMOD_SHIFT else ""
    # AltGr and a Mac's Option type other characters. Windows reports AltGr as Ctrl with Alt.
    types = character != name if alt else not ctrl
    if types and is_character(character):
        return character
    if ctrl or alt or name in _CHANGED_BY_SHIFT:
        return name and ctrl + alt + shift + name
    return name
