/** RenLib's libraries, in which Renju players keep their openings and analysis. */
package minirenju.record.renlib;
