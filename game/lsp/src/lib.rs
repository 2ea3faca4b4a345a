//! A language server for the RON files of a data folder.
