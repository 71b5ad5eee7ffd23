/** The one door to the solver and the engine: how good is each of these moves, within these limits? */
package minirenju.analysis;
