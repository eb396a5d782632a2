// Asking before something that cannot be undone. Safari has <dialog> only from 15.4.

import { $, $$ } from "./dom.js";

export function openDialog(dialog) {
  for (const button of $$("[data-close]", dialog)) button.onclick = () => closeDialog(dialog);
  if (dialog.showModal) return dialog.showModal();
  dialog.setAttribute("open", "");
  $("[autofocus]", dialog).focus();
}

export const closeDialog = (dialog) => (dialog.close ? dialog.close() : dialog.removeAttribute("open"));

/** Run `action` if the dialog's dangerous button is pressed. */
export function ifConfirmed(dialog, action) {
  $(".danger", dialog).onclick = (event) => {
    if (event.detail > 1) return; // the second half of the double click that opened it
    closeDialog(dialog);
    action();
  };
  openDialog(dialog);
}
