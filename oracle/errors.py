"""The one error that the commands report without a traceback."""


class OracleError(Exception):
    """Bad input, or an answer that could not be proven and confirmed."""
