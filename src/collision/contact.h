/* The geometry of two boxes that meet, and the orders in which contacts are taken. */
#ifndef WICK_CONTACT_H
#define WICK_CONTACT_H

#include "manager_state.h"

/* Whether they overlap at any moment of the tick, each moving in a straight line. */
bool wick_parties_meet(Party a, Party b);

/* Distances are taken at the start of the tick, so that what a fast shot meets first is nearest. */
Contact wick_contact_between(Party source, Party target);

/* For sorting and bsearch. By hitbox, then by the target's owner. */
int wick_contact_compare_parties(const void *a, const void *b);

/* The same, then the box that is nearest the attacker. */
int wick_contact_compare_exposure(const void *a, const void *b);

/* Strongest, then nearest, then by x, y and rank of the target and of the source. */
int wick_contact_compare_priority(const void *a, const void *b);

/* `spare` must have room for them all, which spares the allocation that qsort would make. */
void wick_contacts_sort(Contacts *contacts, Contacts *spare,
                        int (*compare)(const void *, const void *));

#endif
