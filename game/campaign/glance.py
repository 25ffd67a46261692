"""What the title screen knows of the campaign, without loading the rules or checking the file."""

from game import formats
from game.errors import BadInputError
from game.storage import folder, json_file


def has_run_in_progress() -> bool:
    """A run goes among the past ones as it ends. Whoever opens a damaged file reports it."""
    try:
        career = json_file.read(folder.campaign_path(), formats.CAMPAIGN)
        return career["run"]["identity"] not in [each["identity"] for each in career["past"]]
    except (BadInputError, OSError, LookupError, TypeError):
        return False
