/** Results as a table, for a person, a spreadsheet or a program. */
package minirenju.text.table;
