"""The set-up form: what it shows for a choice of rules, whether or not that can be played."""

from doublesix.tables.form.answer import FormRequest, form_for

__all__ = ["FormRequest", "form_for"]
