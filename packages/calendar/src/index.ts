import { InputError as CoreInputError } from '@aoc/core';
import days from 'virtual:days';
import type * as Api from './api';
import { solverFor } from './library';

export const solve: typeof Api.solve = solverFor(days);
export const InputError: typeof Api.InputError = CoreInputError;
