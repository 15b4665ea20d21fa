from actlib.language import _
from actlib.numerals import Unreadable, read_number, tidy

ARABIC_CHOICES = str.maketrans("أاإآبجدهھ", "aaaabcdee", "ـ")


def is_blank(answer: object) -> bool:
    if isinstance(answer, str):
        return not answer.strip(" .…\t\n")
    return answer is None or answer is ...


def read_choice(answer: object, letters: str) -> str:
    letter = (
        tidy(answer).strip("()[].: ").translate(ARABIC_CHOICES) if isinstance(answer, str) else ""
    )
    if len(letter) != 1 or letter not in letters:
        choices = ", ".join(f'"{choice}"' for choice in letters)
        raise Unreadable(
            _("Answer with one letter, in quotes: `{choices}`.").format(choices=choices)
        )
    return letter
